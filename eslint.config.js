import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", "sdks/", "examples/", "plugins/"] },
  js.configs.recommended,
  { files: ["host/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tools/dev/src/shop/*.js"], languageOptions: { globals: { ...globals.browser, ApiPay: "readonly" } } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
