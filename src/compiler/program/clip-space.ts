import { visitReached } from '../ir/flow.ts';
import type { FunctionDefinition, Module } from '../ir/module.ts';

/** Only the post-processing stack defines this, whether in our library or in a project's own copy. */
const STACK_FUNCTION = 'TransformTriangleVertexToUV';
const PROJECTIONS = ['unity_MatrixVP', 'glstate_matrix_projection'];

/**
 * Whether a vertex function expects its mesh in clip space. The post-processing stack draws such a mesh, where a blit
 * draws the unit square and leaves the rest to the projection.
 */
export function takesClipSpace(module: Module, vertex: FunctionDefinition): boolean {
  if (module.functions(STACK_FUNCTION).length === 0) return false;
  let projects = false;
  visitReached(vertex, (node) => {
    projects ||= node.kind === 'variable' && PROJECTIONS.includes(node.variable.name);
  });
  return !projects;
}
