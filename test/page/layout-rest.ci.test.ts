import { describe } from 'vitest';
import { isSampled, testMatchedLayouts } from './layout-checks.ts';

describe('the layouts that `npm test` leaves out', () => testMatchedLayouts(1, (index) => !isSampled(index)));
