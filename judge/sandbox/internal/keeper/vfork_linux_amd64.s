#include "go_asm.h"
#include "textflag.h"

#define SYS_clone 56
#define SYS_exit_group 231

// func vfork(flags uintptr, pid *int32, steps *step, cookie uintptr) int
TEXT ·vfork(SB), NOSPLIT|NOFRAME, $0-40
	MOVQ flags+0(FP), DI
	XORL SI, SI
	MOVQ pid+8(FP), DX
	XORL R10, R10
	XORL R8, R8
	MOVQ cookie+24(FP), R9 // stays the sixth argument of every call
	MOVQ steps+16(FP), BX
	MOVL $SYS_clone, AX
	SYSCALL
	TESTQ AX, AX
	JEQ   child
	MOVQ  AX, ret+32(FP)
	RET

next:
	ADDQ $step__size, BX

child:
	MOVQ step_nr(BX), AX
	MOVQ (step_args+0)(BX), DI
	MOVQ (step_args+8)(BX), SI
	MOVQ (step_args+16)(BX), DX
	MOVQ (step_args+24)(BX), R10
	SYSCALL
	TESTQ AX, AX
	JGE   next
	NEGQ  AX
	MOVQ  AX, step_errno(BX)
	MOVL  $127, DI
	MOVL  $SYS_exit_group, AX
	SYSCALL
	INT   $3
