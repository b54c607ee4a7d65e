// wasm-bindgen writes this module.
export default function start(options: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;
