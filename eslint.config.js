import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      // Text from a replay must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  {
    files: ["export/viewer/internal/web/*.js", "cmd/internal/web/page/*.js"],
    rules: {
      // The forms that export/viewer/link.go does not know.
      "no-restricted-syntax": [
        "error",
        "ExportDefaultDeclaration", "ExportAllDeclaration", "ExportSpecifier",
        "ImportDefaultSpecifier", "ImportNamespaceSpecifier", "ImportExpression",
      ],
    },
  },
];
