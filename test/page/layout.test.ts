import { describe } from 'vitest';
import { testDeclinedLayouts, testMatchedLayouts } from './layout-checks.ts';

describe('our copy is what the browser draws', () => testMatchedLayouts(1));
describe('what cannot be matched is left alone, with one warning', () => testDeclinedLayouts());
