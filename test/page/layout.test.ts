import { describe } from 'vitest';
import { isSampled, testDeclinedLayouts, testMatchedLayouts } from './layout-checks.ts';

describe('our copy is what the browser draws', () => testMatchedLayouts(1, isSampled));
describe('what cannot be matched is left alone, with one warning', () => testDeclinedLayouts());
