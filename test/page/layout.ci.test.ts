import { describe } from 'vitest';
import { testMatchedLayouts } from './layout-checks.ts';

describe('at a pixel ratio of 2', () => testMatchedLayouts(2));
