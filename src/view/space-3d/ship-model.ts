import type Phaser from 'phaser';
import { MaterialLibrary } from 'webgl-obj-loader/src/material.ts?source';
import Mesh from 'webgl-obj-loader/src/mesh.ts?source';
import materialsFile from '#assets/space-3d/ship.mtl?raw';
import modelFile from '#assets/space-3d/ship.obj?raw';
import type { Skin } from '../skins/table.ts';
import { blend } from './palette.ts';

type Mesh3D = Phaser.GameObjects.Mesh3D;

const toHexColour = (channels: readonly number[]): number =>
  channels.reduce((colour, part) => (colour << 8) | Math.round(Math.min(1, part) * 255), 0);

// To change the ship, export over both files with the nose toward -z, y up, and faces
// counter-clockwise from outside. Its hit sphere is in the rules, whatever the model's size.
const model = new Mesh(modelFile);
const { materials } = new MaterialLibrary(materialsFile);

/** The triangles of each material, with its diffuse (Kd) and emissive (Ke) colours as 0xRRGGBB. */
export const SHIP_PARTS = model.materialNames.map((name, i) => {
  const material = materials[name];
  if (!material) throw new Error(`ship.obj uses the material "${name}", which ship.mtl lacks.`);
  return {
    name,
    // Triangles that share no corners are shaded flat.
    vertices: model.indicesPerMaterial[i].flatMap((at) => model.vertices.slice(at * 3, at * 3 + 3)),
    diffuse: toHexColour(material.diffuse),
    emissive: toHexColour(material.emissive),
    glow: Math.max(...material.emissive) ** 2 * 0.5,
  };
});
type ShipPart = (typeof SHIP_PARTS)[number];

const brightestChannel = (colour: number): number =>
  Math.max(colour >> 16, (colour >> 8) & 255, colour & 255);

/** A part in a skin's colours. The part glows as strongly as it did before. */
function repaintPart(part: ShipPart, { price, paint }: Skin): ShipPart {
  // The default skin, which has no price, uses the colours in ship.mtl as they are.
  if (!price) return part;
  const diffuse = Number(paint[part.name]?.replace('#', '0x') ?? part.diffuse);
  const glowShare = Math.min(1, brightestChannel(part.emissive) / brightestChannel(part.diffuse));
  return { ...part, diffuse, emissive: blend(0, diffuse, glowShare) };
}

/** World3D has no emissive colour, so each part is drawn lit, and again with that colour added. */
export function buildShip(space: Phaser.GameObjects.World3D, skin: Skin): Mesh3D {
  const meshes = SHIP_PARTS.flatMap((part) => {
    const { name, vertices, diffuse, emissive, glow } = repaintPart(part, skin);
    const geometry = space.createGeometry(`ship-${name}`, vertices);
    const add = (): Mesh3D => space.addMesh(0, 0, 0, geometry);
    return [
      add().setTint(diffuse).setGlow(glow),
      add().setTint(emissive).setAlpha(0.6).setLighting(false).setDecal(true).setBlendMode('ADD'),
    ];
  });
  return space.addContainer(0, 0, 0, meshes);
}
