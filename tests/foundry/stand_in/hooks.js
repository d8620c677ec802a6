const hooks = new Map();

export const Hooks = {
  on: (name, hook) => hooks.set(name, [...(hooks.get(name) ?? []), hook]),
  off: (name, hook) =>
    hooks.set(
      name,
      hooks.get(name).filter((other) => other !== hook),
    ),
  once(name, hook) {
    Hooks.on(name, function once(...given) {
      Hooks.off(name, once);
      return hook(...given);
    });
  },
  call: (name, ...given) => (hooks.get(name) ?? []).every((hook) => hook(...given) !== false),
  callAll: (name, ...given) => (hooks.get(name) ?? []).forEach((hook) => hook(...given)),
  count: (name) => hooks.get(name)?.length ?? 0,
};
