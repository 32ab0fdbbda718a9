; opt-22 -passes=globalopt: miscompile
; A global becomes an alloca with less alignment than its store promises.
@object2 = internal global ptr null, align 16

define void @main(i8 %arg0) norecurse {
entry:
  store i8 %arg0, ptr @object2, align 16
  ret void
}
