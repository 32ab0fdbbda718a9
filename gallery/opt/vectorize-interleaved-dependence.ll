; opt-22 -passes=loop-vectorize: miscompile
; Four elements are stored at a time, ahead of loads that should see the old values two elements on.
target triple = "x86_64-unknown-linux-gnu"

@object1 = global [38 x i64] zeroinitializer

define i64 @main(i64 %arg0, i64 %arg1, i64 %arg2) {
entry:
  br label %bb1
bb1:
  %v0 = phi i8 [ 1, %entry ], [ %v4, %bb2 ]
  %v1 = phi ptr [ @object1, %entry ], [ %v3, %bb2 ]
  %v2 = phi i64 [ %arg2, %entry ], [ %v9, %bb2 ]
  %v3 = getelementptr i64, ptr %v1, i64 1
  store i64 %arg2, ptr %v1
  %v4 = add i8 %v0, 1
  %v5 = sext i8 %v4 to i64
  %v6 = getelementptr [38 x i64], ptr @object1, i64 0, i64 %v5
  %v7 = load i64, ptr %v6
  %v8 = icmp ne i64 %v7, %arg1
  %t0 = select i1 %v8, i64 %arg0, i64 %v2
  br i1 %v8, label %bb2, label %bb2
bb2:
  %v9 = phi i64 [ %t0, %bb1 ], [ %t0, %bb1 ]
  %v10 = icmp uge i8 %v0, 34
  br i1 %v10, label %bb3, label %bb1
bb3:
  ret i64 %v9
}
