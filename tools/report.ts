/** A problem the user can put right. The command prints its message, without a stack, and exits. */
export class Failure extends Error {
  override name = 'Failure';
}

export function announce(step: string): void {
  console.log(`> ${step}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
