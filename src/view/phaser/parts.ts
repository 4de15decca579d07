// The parts of Phaser that the arcade downloads: `import Phaser from 'phaser'` gives this module.
// The types still describe all of Phaser, so a part that is missing here is undefined when it runs.
// node_modules/phaser/src/phaser.js shows where each part lives.

// What every scene has. For `scene.tweens`, add 'phaser/src/tweens/TweenManager.js'.
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/UpdateList.js';
import 'phaser/src/gameobjects/GameObjectCreator.js';
import 'phaser/src/gameobjects/GameObjectFactory.js';
import 'phaser/src/scene/ScenePlugin.js';

// What `scene.add` makes. For `scene.add.text`, add 'phaser/src/gameobjects/text/TextFactory.js'.
import 'phaser/src/gameobjects/blitter/BlitterFactory.js';
import 'phaser/src/gameobjects/graphics/GraphicsFactory.js';
import 'phaser/src/gameobjects/image/ImageFactory.js';
import 'phaser/src/gameobjects/particles/ParticleEmitterFactory.js';
import 'phaser/src/gameobjects/spritegpulayer/SpriteGPULayerFactory.js';
import 'phaser/src/gameobjects/world3d/World3DFactory.js';

// What code reaches as `Phaser.Name`. Import it here, and name it below. Types need no entry.
import constants from 'phaser/src/const.js';
import CoreEvents from 'phaser/src/core/events/index.js';
import Game from 'phaser/src/core/Game.js';
import ScaleModes from 'phaser/src/scale/const/SCALE_MODE_CONST.js';
import SceneEvents from 'phaser/src/scene/events/index.js';
import Scene from 'phaser/src/scene/Scene.js';

export default {
  ...constants,
  Core: { Events: CoreEvents },
  Game,
  Scale: ScaleModes,
  Scene,
  Scenes: { Events: SceneEvents },
};
