export const WEDGE_COUNT = 7;

/** The direction from a picture's centre to one of its wedges, in radians. */
export const wedgeAngle = (index: number): number => (2 * Math.PI * index) / WEDGE_COUNT;

/**
 * Cuts a square picture into wedges named `NAME-wedge-N`. Each wedge gets a picture centred on
 * itself, a quarter of the side from the middle, so that the wedge spins about its own centre.
 */
export function wedgesOf(name: string, svg: string): [name: string, svg: string][] {
  const side = Number(/width="(\d+)"/.exec(svg)?.[1]);
  /** The point at this angle from the centre, `share` of the picture's side away. */
  const point = (angle: number, share: number): number[] =>
    [Math.cos(angle), Math.sin(angle)].map((along) => side * (0.5 + along * share));
  const crack = (angle: number): number[][] =>
    [0, 0.12, 0.22, 0.34, 0.6].map((share, i) => point(angle + (i % 2 ? 0.16 : -0.1), share));
  const size = Math.ceil(0.7 * side);
  return Array.from({ length: WEDGE_COUNT }, (_, index) => {
    const outline = [
      ...crack(wedgeAngle(index - 0.5)),
      ...crack(wedgeAngle(index + 0.5)).toReversed(),
    ];
    const corner = point(wedgeAngle(index), 0.25).map((middle) => middle - size / 2);
    return [
      `${name}-wedge-${index}`,
      `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${corner.join(' ')} ${size} ${size}">
        <clipPath id="wedge"><polygon points="${outline.join(' ')}"/></clipPath>
        <g clip-path="url(#wedge)">${svg}</g>
      </svg>`,
    ];
  });
}
