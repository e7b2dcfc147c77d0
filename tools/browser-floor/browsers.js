// The oldest browsers that run the page. `#too-old` in the page's base.css turns away the rest.
export const OLDEST = { safari: 16.4, safari_ios: 16.4, firefox: 121, chrome: 112 };

export const browserslist = Object.entries(OLDEST).map(
  ([browser, version]) => `${browser.replace("safari_ios", "ios_saf")} ${version}`,
);
