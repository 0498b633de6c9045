import { errorsFrom, type Failure } from '../../../core/result';
import type * as messages from '../locales/errors';

export const err = (text: string): Failure => errorsFrom<typeof messages>('blocks')('unworded', { text });
