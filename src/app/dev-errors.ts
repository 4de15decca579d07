// The development server adds this script to the page. It gives each error its file and line.
import '../view/styles/index.css';
import { messageOf } from '#engine/errors';
import { sourceMaps, withSourceLine } from '#engine/source-line';

sourceMaps.toSource = (position) => {
  // An error's message is needed at once, so this request waits for its answer.
  const request = new XMLHttpRequest();
  request.open('GET', `/@liftoff-arcade/source-line?at=${encodeURIComponent(position)}`, false);
  request.send();
  return request.responseText;
};

const showFault = window.showFault.bind(window);
window.showFault = (cause) => showFault(withSourceLine(messageOf(cause), cause));

addEventListener('error', ({ error, message, filename, lineno, colno }) => {
  if (!filename?.startsWith(location.origin)) return;
  // An import of a name that is not exported has a position, but no stack.
  const hasStack = /:\d+:\d+/.test((error as Error | undefined)?.stack ?? '');
  if (hasStack) window.showFault(error);
  else showFault(`${message}. See ${sourceMaps.toSource(`${filename}:${lineno}:${colno}`)}.`);
});
addEventListener('unhandledrejection', ({ reason }) => {
  if ((reason as Error | undefined)?.stack?.includes(location.origin)) window.showFault(reason);
});
