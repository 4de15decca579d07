/** A mistake in the command line, which exits with code 2. */
export class UsageError extends Error {}
