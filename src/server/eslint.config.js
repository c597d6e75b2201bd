import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // The type checker knows the browser's names.
      "no-undef": "off",
      eqeqeq: "error",
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Players' text stays text." }],
    },
  },
];
