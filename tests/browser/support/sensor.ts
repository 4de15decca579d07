/** Stands in for a device whose sensor reports `window.lean`, if it has one. */
export function installSensor({ answer, lean, angles }) {
  window.lean = lean;
  DeviceOrientationEvent.requestPermission = async () => {
    window.askedFromTap = navigator.userActivation.isActive;
    return answer;
  };
  const report = () => dispatchEvent(new DeviceOrientationEvent('deviceorientation', window.lean));
  if (lean) setInterval(report, 20);
  window.report = report;
  if (!angles) return;
  Object.defineProperty(screen.orientation, 'angle', { value: angles.screen });
  Object.defineProperty(window, 'orientation', { value: angles.window });
}
