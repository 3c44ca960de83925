/** Has Chromium compile each script while it loads, and not during the tap that first needs a function. */
export function eagerCompile() {
  return {
    name: 'eager-compile',
    generateBundle: {
      // The hint counts only on the first line, and Vite puts code of its own above a banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
