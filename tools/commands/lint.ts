import { parseArgs } from 'node:util';
import { checks } from '../lint/checks.ts';
import { announce, Failure } from '../report.ts';

const { values, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true, default: Object.keys(checks) } },
});

const failed: string[] = [];
for (const name of values.only) {
  const check = checks[name];
  if (!check) throw new Failure(`--only takes one of: ${Object.keys(checks).join(', ')}.`);
  announce(`Checking ${name}`);
  try {
    await check(paths);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    failed.push(name);
  }
}
if (failed.length > 0) throw new Failure(`Failed: ${failed.join(', ')}.`);
