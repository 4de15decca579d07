// The parts of Phaser that Home downloads: `import Phaser from 'phaser'` gives this module. The types
// still describe all of Phaser, and using a part that is missing fails with the line to add.
// A game imports any further part itself, as the 3D views do with World3D.

// What every scene has.
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/UpdateList.js';
import Creator from 'phaser/src/gameobjects/GameObjectCreator.js';
import Factory from 'phaser/src/gameobjects/GameObjectFactory.js';
import 'phaser/src/scene/ScenePlugin.js';

// What `scene.add` makes.
import 'phaser/src/gameobjects/image/ImageFactory.js';

// What code reaches as `Phaser.Name`. Import it here, and name it below. Types need no entry.
import constants from 'phaser/src/const.js';
import CoreEvents from 'phaser/src/core/events/index.js';
import Game from 'phaser/src/core/Game.js';
import ScaleModes from 'phaser/src/scale/const/SCALE_MODE_CONST.js';
import SceneEvents from 'phaser/src/scene/events/index.js';
import Scene from 'phaser/src/scene/Scene.js';

import { trapMissing } from './missing.ts';

const Phaser = {
  ...constants,
  Core: { Events: CoreEvents },
  Game,
  Scale: ScaleModes,
  Scene,
  Scenes: { Events: SceneEvents },
};

trapMissing(Phaser, 'Phaser');
trapMissing(Scene.prototype, 'scene');
trapMissing(Factory.prototype, 'scene.add');
trapMissing(Creator.prototype, 'scene.make');

export default Phaser;
