#include "go_asm.h"
#include "textflag.h"

#define SYS_clone 220
#define SYS_exit_group 94

// func vfork(flags uintptr, pid *int32, steps *step, cookie uintptr) int
TEXT ·vfork(SB), NOSPLIT|NOFRAME, $0-40
	MOVD flags+0(FP), R0
	MOVD ZR, R1
	MOVD pid+8(FP), R2
	MOVD ZR, R3
	MOVD ZR, R4
	MOVD cookie+24(FP), R5 // stays the sixth argument of every call
	MOVD steps+16(FP), R9
	MOVD $SYS_clone, R8
	SVC
	CBZ  R0, child
	MOVD R0, ret+32(FP)
	RET

next:
	ADD $step__size, R9

child:
	MOVD step_nr(R9), R8
	MOVD (step_args+0)(R9), R0
	MOVD (step_args+8)(R9), R1
	MOVD (step_args+16)(R9), R2
	MOVD (step_args+24)(R9), R3
	SVC
	TBZ  $63, R0, next
	NEG  R0, R0
	MOVD R0, step_errno(R9)
	MOVD $127, R0
	MOVD $SYS_exit_group, R8
	SVC
	UNDEF
