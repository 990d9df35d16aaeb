package main

import (
	secure "crypto/rand"
	"fmt"
	"log"
	"math/big"
	"math/rand"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

func main() {
	count, err := secure.Read(make([]byte, 8))
	fmt.Println("random", count, err, rand.Intn(6) < 6)

	moment := time.Unix(1720000000, 0)
	zone, err := time.LoadLocation("Asia/Tokyo")
	fmt.Println("time", moment, zone, err)
	fmt.Println("text", strings.ToUpper("é"), regexp.MustCompile(`^#+J\.*F$`).MatchString("##J..F"))
	fmt.Println("big", new(big.Int).MulRange(1, 30))

	squares := make(chan int)
	time.AfterFunc(time.Millisecond, func() { squares <- 49 })
	fmt.Println("goroutine", <-squares, runtime.NumCPU() > 0)

	log.Println("note")
	fmt.Println("trace", strings.Contains(string(debug.Stack()), "main.main"))
	fmt.Println("done")
}
