// Tells a browser that cannot run the page so. It keeps to syntax that such a browser still reads.
try {
  // A module whose one function has a local of the type v128, since the engines need SIMD.
  const simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
  const styles = CSS.supports("selector(:has(a)) and (translate: 0) and (height: 1svh)");
  if (!styles || !WebAssembly.validate(new Uint8Array(simd))) throw new Error("too old");
} catch (_) {
  // The page starts only where it finds this to replace.
  document.body.removeChild(document.getElementById("loading"));
  document.getElementById("too-old").removeAttribute("hidden");
}
