// Starts the page that Trunk builds. Trunk's own script is inline, which the security policy forbids.
const { script, wasm } = document.getElementById("start").dataset;
const { default: start } = await import(script);
await start({ module_or_path: wasm });
