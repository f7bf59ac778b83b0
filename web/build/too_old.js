// Runs before the interface in any browser, however old, so it keeps to the oldest JavaScript.
(function checkBrowser() {
  // A module whose one function has a `try`.
  var probe = "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x07\x01\x05\0\x06\x40\x0b\x0b";

  function runsModules() {
    var bytes = new Uint8Array(probe.length);
    var at;
    for (at = 0; at < probe.length; at++) bytes[at] = probe.charCodeAt(at);
    return !!window.Worker && WebAssembly.validate(bytes);
  }

  function isNewEnough() {
    try {
      return !!window.HTMLDialogElement && !![].at && (!NEEDS_MODULES || runsModules());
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
