// For a browser too old to read the modules, which would fail in silence. This file uses no newer
// syntax than such a browser has.
(function () {
  var status = document.getElementById("status");
  if (status && location.protocol !== "file:") {
    status.textContent = "Loading…";
    window.addEventListener("load", function () {
      if (status && status.textContent === "Loading…" && !("carom" in window)) {
        status.textContent =
          "This browser cannot run Carom. Try a recent Chrome, Edge, Firefox or Safari.";
      }
    });
  }
})();
