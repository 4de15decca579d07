/** For each namespace, such as `scene.add`: the file under phaser/src that defines each name. */
declare const PHASER_PARTS: Readonly<Record<string, Readonly<Record<string, string>>>>;

/**
 * Gives `owner` a stand-in for each part of Phaser that it lacks, which throws an error that says
 * what to import. The stand-ins are on the prototype, so importing a part later overrides them.
 */
export function trapMissing(owner: object, namespace: string): void {
  const standIns = Object.create(Object.getPrototypeOf(owner) as object) as Record<string, object>;
  for (const [name, file] of Object.entries(PHASER_PARTS[namespace])) {
    const fail = (): never => {
      const path = `'phaser/src/${file}.js'`;
      const advice =
        namespace === 'Phaser'
          ? `Import it from ${path} instead`
          : `Add import ${path} to the top of the game's manifest`;
      throw new Error(`${namespace}.${name} is left out of this build of Phaser. ${advice}.`);
    };
    standIns[name] = new Proxy(Function, { get: fail, apply: fail, construct: fail });
  }
  Object.setPrototypeOf(owner, standIns);
}
