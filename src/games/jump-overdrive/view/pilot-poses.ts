/** The fox's picture for each pose. `hopper` is shared with Classic Doodle Jump. */
export const FOX_PICTURES = {
  stand: 'hopper',
  rise: 'hopper-rise',
  fall: 'hopper-fall',
  glee: 'fox-glee',
  shoot: 'fox-shoot',
  hurt: 'fox-hurt',
  scared: 'fox-scared',
  dizzy: 'fox-dizzy',
};
export type PilotPose = keyof typeof FOX_PICTURES;

/** Each other pilot is one file, whose style hides the parts that are not in the pose that it names. */
const files = import.meta.glob<string>('#assets/jump-overdrive/pilots/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each of those pilots in each pose, by the name that `pilotPicture` gives. */
export const posedPilots: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(files).flatMap(([path, svg]) =>
    Object.keys(FOX_PICTURES).map((pose) => [
      path.replace(/^.*\/(\w+)\.svg$/, `$1-${pose}`),
      svg.replace("~='stand'", `~='${pose}'`),
    ]),
  ),
);
