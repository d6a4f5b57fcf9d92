// Mocha inside the extension host.
import Mocha from 'mocha';

export async function run({ files, grep }: { files: string[]; grep?: string }) {
  const mocha = new Mocha({ timeout: 90_000, forbidOnly: true, forbidPending: true, reporter: 'min', grep });
  for (const file of files) mocha.addFile(file);
  const report = { passes: 0, failures: 0, lines: [] as string[] };
  await new Promise((done) => {
    mocha
      .run(done)
      .on('pass', (test) => {
        report.passes++;
        report.lines.push(`  ✔ ${test.fullTitle()} (${test.duration} ms)`);
      })
      .on('fail', (test, error) => {
        report.failures++;
        report.lines.push(`  ✘ ${test.fullTitle()}\n${error.stack ?? error}`);
      });
  });
  return report;
}
