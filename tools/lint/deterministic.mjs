import { layerOf, simulation } from './layer-table.mjs';

const words = (text) => new Set(text.trim().split(/\s+/));

// These list what is allowed, so an API that nobody thought of is refused too.
const pureGlobals = words(`
  undefined NaN Infinity decodeURIComponent isFinite isNaN parseFloat parseInt structuredClone
  Array BigInt Boolean JSON Map Number Object Reflect RegExp Set String Symbol WeakMap WeakSet
  Error RangeError SyntaxError TypeError
  ArrayBuffer DataView Float32Array Float64Array Int8Array Int16Array Int32Array
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array BigInt64Array BigUint64Array
`);
const exactMath = words(`
  abs ceil clz32 floor fround imul max min round sign sqrt trunc
  E LN2 LN10 LOG2E LOG10E PI SQRT1_2 SQRT2
`);

/** References to values that the file neither declares nor imports. */
function globalValues({ globalScope }) {
  const references = [
    ...globalScope.through,
    ...globalScope.variables.flatMap((v) => v.references),
  ];
  const identifiers = references
    .filter((reference) => reference.isValueReference && !reference.resolved?.defs.length)
    .map((reference) => reference.identifier);
  return new Set(identifiers);
}

function globalProblem({ name, parent }) {
  if (pureGlobals.has(name)) return undefined;
  if (name !== 'Math') {
    return `The simulation can't use "${name}": a run depends only on its seed and inputs.`;
  }
  if (parent.type !== 'MemberExpression' || parent.computed) {
    return 'Write Math.name in full, so that it can be checked.';
  }
  const member = parent.property.name;
  if (exactMath.has(member)) return undefined;
  return member === 'random'
    ? 'Math.random has no seed: draw from a random stream.'
    : `Math.${member} gives different bits in different engines.`;
}

export const deterministic = {
  meta: { type: 'problem', docs: { description: 'The simulation gives the same bits anywhere.' } },
  create(context) {
    if (!simulation.includes(layerOf(context.filename))) return {};
    const report = (node, message) => context.report({ node, message });

    function checkOperator(node) {
      if (node.operator !== '**' && node.operator !== '**=') return;
      report(node, `${node.operator} gives different bits in different engines: multiply instead.`);
    }

    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      MetaProperty(node) {
        if (node.meta.name === 'import') report(node, 'import.meta depends on the host.');
      },
      MemberExpression({ property, computed }) {
        if (computed || !/^(toLocale|localeCompare$)/.test(property.name)) return;
        report(property, `${property.name} depends on the player's locale.`);
      },
      Program() {
        for (const identifier of globalValues(context.sourceCode.scopeManager)) {
          const message = globalProblem(identifier);
          if (message) report(identifier, message);
        }
      },
    };
  },
};
