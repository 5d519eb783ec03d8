// @ts-check
// Runs the Khronos validator on the named glTF and GLB files. Prints their errors and warnings, and fails on an error.

const fs = require("node:fs");
const path = require("node:path");

/** @typedef {{severity: number, code: string, message: string, pointer?: string}} Issue */
/** @typedef {{externalResourceFunction: (uri: string) => Promise<Uint8Array>}} Options */
/** @type {{validateBytes: (data: Uint8Array, options: Options) => Promise<{issues: {messages: Issue[]}}>}} */
const validator = require("gltf-validator");

const severities = ["error", "warning"];

/** @type {(file: string) => Promise<void>} */
async function validate(file) {
  const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {
    externalResourceFunction: async (uri) =>
      new Uint8Array(fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(uri)))),
  });
  for (const issue of report.issues.messages.filter((each) => each.severity < severities.length)) {
    console.log(`${file}: ${severities[issue.severity]} ${issue.code} at ${issue.pointer}: ${issue.message}`);
    if (issue.severity === 0) process.exitCode = 1;
  }
}

process.argv.slice(2).forEach(validate);
