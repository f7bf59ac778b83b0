// Runs before the interface in any browser, however old, so it keeps to the oldest JavaScript.
(function checkBrowser() {
  // A module whose one function has a `try` and a vector instruction.
  var probe =
    "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x0c\x01\x0a\0\x06\x40\x41\0\xfd\x0f\x1a\x0b\x0b";

  function runsModules() {
    var bytes = new Uint8Array(probe.length);
    var at;
    for (at = 0; at < probe.length; at++) bytes[at] = probe.charCodeAt(at);
    return !!window.Worker && WebAssembly.validate(bytes);
  }

  function isNewEnough() {
    try {
      return (
        !!window.HTMLDialogElement &&
        CSS.supports("container-type", "size") &&
        CSS.supports("color", "color-mix(in srgb, red, blue)") &&
        (!NEEDS_MODULES || runsModules())
      );
    } catch (_missing) {
      return false;
    }
  }

  if (isNewEnough()) return;
  document.body.innerHTML =
    '<main style="max-width:30em;margin:3em auto;padding:1em;font:1.2em/1.5 sans-serif">' +
    TOO_OLD +
    "</main>";
})();
