// The module that an editor loads as its extension tests. The other end is run-in-host.ts.
const { readFileSync, renameSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { join } = process.getBuiltinModule('node:path');

const file = (name) => join(process.env.TMPDIR, name);

exports.run = async () => {
  writeFileSync(file('started'), '');
  let answer;
  try {
    const job = JSON.parse(readFileSync(file('job.json'), 'utf8'));
    module.require('tsx/cjs');
    answer = { result: await module.require(job.module).run(job.input) };
  } catch (error) {
    answer = { error: error.stack ?? String(error) };
  }
  writeFileSync(file('result.tmp'), JSON.stringify(answer));
  renameSync(file('result.tmp'), file('result.json'));
};
