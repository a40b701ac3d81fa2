import { BadInput } from '../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';

/** For `catch`: rewords a file system error as bad input that names the path. */
export function blame(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof BadInput) throw error;
    throw new BadInput(describeFileError(path, error));
  };
}

export function describeFileError(path: string, error: NodeJS.ErrnoException): string {
  return `${path}: ${t().fileErrors[error.code ?? ''] ?? t().otherFileError(error.code ?? error.name)}`;
}
