import type { Command } from 'commander';
import { MAX_RECORD_MEGABYTES } from '../../match/file.ts';
import { readJson } from '../../match/json.ts';
import { verify, type Verdict } from '../../match/proof.ts';
import { checkHeader } from '../../match/record.ts';
import { usageText } from '../../text/cli/usage.ts';
import { verifyText } from '../../text/cli/verify.ts';
import { printable } from '../../text/typed.ts';
import { explainVerdict } from '../../text/verdict.ts';
import type { Context } from '../context.ts';
import { Failure, REFUSED_INPUT, WRONG_CALL } from '../failure.ts';
import { print } from '../host.ts';
import { faultOf, readRecordFile } from '../read-file.ts';

interface Flags {
  readonly commitment?: string;
  readonly json?: true;
}

function commitmentIn(typed: string, { language }: Context): string {
  const commitment = typed.replace(/\s/g, '').toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(commitment)) throw new Failure(WRONG_CALL, verifyText[language].badCommitment);
  return commitment;
}

async function verifyFile(file: string, flags: Flags, context: Context): Promise<void> {
  const { stdout, language } = context;
  let verdict: Verdict;
  let commitment: string | undefined;
  try {
    const record = readJson(await readRecordFile(file), MAX_RECORD_MEGABYTES);
    verdict = verify(record, flags.commitment === undefined ? undefined : { commitment: flags.commitment });
    commitment = checkHeader(record).proof?.commitment;
  } catch (error) {
    throw new Failure(REFUSED_INPUT, `${printable(file)}: ${faultOf(error, language).message}`);
  }

  const verified = verdict.kind === 'verified';
  const message = explainVerdict(verdict, language);
  if (flags.json) print(stdout, JSON.stringify({ verified, ...verdict, commitment, message }));
  else print(stdout, message);
  if (!verified) throw new Failure(REFUSED_INPUT);
  if (!flags.json && !flags.commitment && commitment) print(stdout, verifyText[language].compare(commitment));
}

export function addVerify(program: Command, context: Context): void {
  const text = verifyText[context.language];
  program
    .command('verify')
    .description(text.about)
    .argument('<file>', text.file)
    .option('--commitment <hex>', text.commitment, (typed) => commitmentIn(typed, context))
    .option('--json', usageText[context.language].json)
    .action((file: string, flags: Flags) => verifyFile(file, flags, context));
}
