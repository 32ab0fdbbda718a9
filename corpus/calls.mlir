// A private function with two results, and an external one that makes them visible.
func.func private @print(f32)

func.func private @sum_and_product(%a: f32, %b: f32) -> (f32, f32) {
  %sum = arith.addf %a, %b : f32
  %product = arith.mulf %a, %b : f32
  return %sum, %product : f32, f32
}

func.func @main(%a: f32, %b: f32) -> f32 {
  %sum, %product = call @sum_and_product(%a, %b) : (f32, f32) -> (f32, f32)
  call @print(%sum) : (f32) -> ()
  return %product : f32
}
