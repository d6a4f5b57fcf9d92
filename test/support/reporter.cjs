// Mocha's spec reporter, which also leaves its counts where `npm test` adds them up.
const { writeFileSync } = process.getBuiltinModule('node:fs');
const { reporters } = module.require('mocha');

module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    const file = process.env.HANDOFF_TEST_COUNTS;
    if (file) runner.once('end', () => writeFileSync(file, JSON.stringify(runner.stats)));
  }
};
