import type { PrimitivesDeclaration } from 'sigma/primitives'
import { extremityArrow, layerFill, type FragmentLayer } from 'sigma/rendering'
import type { SHAPE_PATHS } from '../../../ui/node-types'

/** How far `p` lies along the nearest of a star's five rays. */
const ALONG_RAY = 'max(p.y, max(a.x * 0.951057 + p.y * 0.309017, a.x * 0.587785 - p.y * 0.809017))'

/**
 * Each type's outline as a GLSL distance from `p`, where `a` is `abs(p)` and the node's radius is 1.
 * No trigonometry: sigma works these out 24 times for each edge in each frame, which is slow without a GPU.
 */
const DISTANCES: Record<keyof typeof SHAPE_PATHS, string> = {
  circle: 'length(p) - 0.86',
  diamond: '(a.x + a.y - 1.0) * 0.707',
  square: 'max(a.x, a.y) - 0.76',
  triangle: 'max(a.x * 0.874 + p.y * 0.486 - 0.46, -p.y - 0.8)',
  hexagon: 'max(a.y, a.x * 0.866 + a.y * 0.5) - 0.82',
  star: `sqrt(max(dot(p, p) - ${ALONG_RAY} * ${ALONG_RAY}, 0.0)) * 0.9 + ${ALONG_RAY} * 0.435 - 0.44`,
  flag: 'max(max(a.x - 0.67, p.y - 0.86), (-p.y - 0.38 - a.x * 0.71) * 0.81)',
  pill: 'length(vec2(max(a.x - 0.48, 0.0), p.y)) - 0.5',
  page: 'max(max(a.x - 0.67, a.y - 0.86), (p.x + p.y - 1.05) * 0.707)',
  wedge: 'max(a.x * 0.874 - p.y * 0.486 - 0.46, p.y - 0.8)',
  pentagon: 'max(-p.y, max(a.x * 0.588 + p.y * 0.809, a.x * 0.951 - p.y * 0.309)) - 0.76',
  dome: 'max(length(vec2(p.x, max(p.y, 0.0))) - 0.8, -p.y - 0.72)',
  folder: 'max(max(a.x - 0.86, a.y - 0.7), min(p.x + 0.1, p.y - 0.42))',
  cross: 'max(max(a.x, a.y) - 0.86, min(a.x, a.y) - 0.25)',
}

/** Paints all but a node's rim, which makes it hollow when `coreColor` is the background. */
function layerCore(): FragmentLayer {
  const type = WebGL2RenderingContext.UNSIGNED_BYTE
  return {
    name: 'core',
    uniforms: [],
    attributes: [{ name: 'coreColor', size: 4, type, normalized: true, source: 'coreColor' }],
    glsl: `vec4 layer_core(vec4 v_coreColor) {
      return vec4(v_coreColor.rgb, 1.0 - smoothstep(-context.aaWidth, context.aaWidth, context.sdf + 0.24));
    }`,
  }
}

export function primitives(arrows: boolean): PrimitivesDeclaration {
  const shapes = Object.entries(DISTANCES).map(([name, distance]) => ({
    name: `pk${name}`,
    uniforms: [],
    glsl: `float sdf_pk${name}(vec2 uv, float size) { vec2 p = uv / size; vec2 a = abs(p); return (${distance}) * size; }`,
  }))
  return {
    nodes: { shapes, variables: { coreColor: { type: 'color', default: '#000' } }, layers: [layerFill(), layerCore()] },
    edges: { extremities: arrows ? [extremityArrow({ lengthRatio: 6, widthRatio: 5, margin: 2 })] : [] },
  }
}
