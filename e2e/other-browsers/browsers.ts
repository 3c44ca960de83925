import { spawn } from 'node:child_process';
import { Builder, type WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import http from 'selenium-webdriver/http/util.js';
import net from 'selenium-webdriver/net/portprober.js';

/** Each opens a browser of this machine, through the driver on `PATH`. */
export const BROWSERS: Record<string, () => Promise<{ driver: WebDriver; stop?(): void }>> = {
  async firefox() {
    const driver = await new Builder()
      .forBrowser('firefox')
      .setFirefoxOptions(new firefox.Options().addArguments('-headless'))
      .setFirefoxService(new firefox.ServiceBuilder('geckodriver'))
      .build();
    return { driver };
  },
  async webkit() {
    const port = await net.findFreePort('127.0.0.1');
    const server = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
    const address = `http://127.0.0.1:${port}`;
    await http.waitForServer(address, 30_000);
    const driver = await new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
    return { driver, stop: () => server.kill() };
  },
};
