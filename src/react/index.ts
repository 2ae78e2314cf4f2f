export { Distort, Emitters, Lit, Reflection, Ripples, Sea, Shader, Sprite, Waves } from './components.ts';
export {
  useDistort,
  useEmitters,
  useLit,
  useReflection,
  useRipples,
  useSea,
  useShader,
  useSprite,
  useWaves,
} from './hooks.ts';
export { Transition } from './transition.ts';
