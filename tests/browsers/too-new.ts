// Finds, by name, what MDN's data says that one of the oldest supported browsers lacks.
import { createRequire } from 'node:module';
import { parse as parseScript } from 'acorn';
import { generate, parse as parseStyles, walk } from 'css-tree';
import { OLDEST_BROWSERS } from '../../src/server/browsers.ts';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** False for a name that MDN does not know. */
const isTooNew = (feature) =>
  Boolean(feature?.__compat) &&
  Object.entries(OLDEST_BROWSERS).some(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser === 'ios' ? 'safari_ios' : browser]]
        .flat()
        .some(
          (support) =>
            !support.flags &&
            !support.alternative_name &&
            !support.prefix &&
            parseFloat(String(support.version_added).replace('≤', '')) <= oldest &&
            !(parseFloat(support.version_removed) <= oldest && !support.partial_implementation),
        ),
  );

const GLOBALS = { ...api, ...javascript.builtins };
const INSTANCES = { document: api.Document, navigator: api.Navigator, window: api.Window };

/** Built script has no types, so a method is too new only if it is so on everything that has one of that name. */
const OLD_MEMBERS = new Set();
const NEW_MEMBERS = new Set();
for (const owner of [...Object.values(GLOBALS), ...Object.values(GLOBALS.Intl)])
  for (const [name, member] of Object.entries(owner))
    (isTooNew(member) ? NEW_MEMBERS : OLD_MEMBERS).add(name.replace(/_static$/, ''));

const PATTERNS = { lookbehind_assertion: /\(\?<[=!]/, modifier: /\(\?[ims-]+:/ };

function* nodesOf(node) {
  if (node?.type) yield node;
  if (node && typeof node === 'object') for (const child of Object.values(node)) yield* nodesOf(child);
}

export function tooNewInScript(text) {
  const found = new Set();
  // Later syntax, such as a regular expression's v flag, throws.
  for (const node of nodesOf(parseScript(text, { ecmaVersion: 2023, sourceType: 'module' }))) {
    if (node.type === 'StaticBlock' && isTooNew(javascript.classes.static.initialization_blocks))
      found.add('static {}');
    const source = node.regex?.pattern ?? node.value?.raw ?? node.value;
    for (const [name, pattern] of Object.entries(PATTERNS))
      if (
        typeof source === 'string' &&
        pattern.test(source) &&
        isTooNew(javascript.regular_expressions[name])
      )
        found.add(name);
    if (node.type === 'MemberExpression' && !node.computed) {
      const [object, name] = [node.object.name, node.property.name];
      const owner = INSTANCES[object] ?? GLOBALS[object];
      if (isTooNew(owner?.[`${name}_static`] ?? owner?.[name])) found.add(`${object}.${name}`);
    }
    const { name, property, computed } = node.callee ?? {};
    if (isTooNew(GLOBALS[name] ?? api.Window[name])) found.add(name);
    if (property?.type === 'Identifier' && !computed)
      if (NEW_MEMBERS.has(property.name) && !OLD_MEMBERS.has(property.name)) found.add(`.${property.name}()`);
  }
  return [...found];
}

export function tooNewInStyles(text) {
  const found = new Set();
  const check = (name, feature) => isTooNew(feature) && found.add(name);
  walk(parseStyles(text, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    if (type === 'Atrule') check(`@${name}`, css['at-rules'][name]);
    if (type === 'Feature') check(generate(node), css['at-rules'].media[name]);
    if (type === 'FeatureRange' && this.atrule.name === 'media')
      check('media range', css['at-rules'].media.range_syntax);
    if (type === 'NestingSelector') check('&', css.selectors.nesting);
    if (/^Pseudo/.test(type)) check(`:${name}`, css.selectors[name]);
    if (type === 'Function') check(`${name}()`, css.types[name] ?? css.types.color[name]);
    if (type === 'Dimension') check(unit, css.types.length[unit]);
    if (type === 'Identifier' && this.declaration)
      check(`${this.declaration.property}: ${name}`, css.properties[this.declaration.property]?.[name]);
    if (type !== 'Declaration') return;
    check(property, css.properties[property]);
    if (property === 'text-decoration' && /\dpx/.test(generate(node.value)))
      check('thickness in text-decoration', css.properties[property].includes_thickness);
    if (property === 'content' && node.value.children.some(({ value }) => value === '/'))
      if (!text.includes(`${generate(node).split('/')[0].trim()};`))
        check('content: /', css.properties.content.alt_text);
  });
  return [...found];
}
