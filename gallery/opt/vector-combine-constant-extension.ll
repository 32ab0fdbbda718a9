; opt-22 -passes=vector-combine: crash
; A shift of an extended constant is narrowed, and metadata is copied to what is no longer an instruction.
define void @main() {
entry:
  %v0 = zext <2 x i4> <i4 2, i4 -7> to <2 x i8>
  %v1 = lshr <2 x i8> %v0, zeroinitializer
  ret void
}
