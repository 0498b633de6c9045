// A hotspot with no internet: a bridge in the tests' own namespace, and a namespace for each phone on it.
import { execFileSync, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const SUBNET = '10.9.0';
const HUB = `${SUBNET}.254`;
const ECHO_PORT = 7007;

const run = (line) => execFileSync('sh', ['-ec', line], { env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` } });

/** Holds a phone's namespace open, and echoes datagrams so that the line to it can be measured. */
const ECHO = `const socket = require('dgram').createSocket('udp4');
socket.on('message', (data, from) => socket.send(data, from.port, from.address));
socket.bind(${ECHO_PORT}, () => console.log('ready'));
process.stdin.on('end', () => process.exit()).resume();`;

async function addHost(number) {
  const holder = spawn('unshare', ['--net', process.execPath, '-e', ECHO], { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(holder.stdout, 'data');
  const port = `port${number}`;
  const address = `${SUBNET}.${number}`;
  const enter = `nsenter --target ${holder.pid} --net`;
  run(`ip link add name ${port} type veth peer name wlan netns ${holder.pid}
    ip link set ${port} master hub up
    ${enter} ip link set lo up
    ${enter} ip address add ${address}/24 dev wlan
    ${enter} ip link set wlan up
    ${enter} ip route add default via ${HUB}`);
  return { port, address, enter, holder };
}

export async function openNetwork() {
  const { OUTER_NETWORK } = process.env;
  if (!OUTER_NETWORK || OUTER_NETWORK === readlinkSync('/proc/self/ns/net')) {
    throw new Error('WebRTC must not run on the machine’s own network. Use "npm run test:live".');
  }
  run(`ip link set lo up
    ip link add name hub type bridge
    ip address add ${HUB}/24 dev hub
    ip link set hub up
    ip route add default dev hub`);
  const hosts = [await addHost(1), await addHost(2)];
  const socket = createSocket('udp4');
  let filler;
  const shape = (rules) => {
    clearInterval(filler);
    for (const { port } of hosts) run(`tc qdisc del dev ${port} root 2>/dev/null || true\n${rules(port)}`);
  };
  return {
    hosts,
    mend: () => shape(() => ''),
    /** Every packet is dropped, and neither phone is told. */
    cut: () => shape((port) => `tc qdisc add dev ${port} root pfifo limit 0`),
    /** A slow line that other traffic overfills, which delays and loses packets on a kernel with no `netem`. */
    congest() {
      shape(
        (port) => `tc qdisc add dev ${port} root handle 1: tbf rate 800kbit burst 1600 limit 1600
          tc qdisc add dev ${port} parent 1: pfifo limit 120`,
      );
      const started = performance.now();
      let sent = 0;
      // About a fifth more than the line carries.
      filler = setInterval(() => {
        for (; sent < (performance.now() - started) * 0.6; sent++) {
          for (const { address } of hosts) socket.send(Buffer.alloc(158), 9, address);
        }
      }, 1);
    },
    /** The share of datagrams to the first phone that are lost, and the longest wait for one. */
    async measure(count = 200) {
      const waits = [];
      const hear = (data) => waits.push(performance.now() - Number(data));
      socket.on('message', hear);
      const probe = () => socket.send(String(performance.now()), ECHO_PORT, hosts[0].address);
      for (let sent = 0; sent < count; sent++) await sleep(7).then(probe);
      await sleep(600);
      socket.off('message', hear);
      return { loss: 1 - waits.length / count, delay: Math.max(0, ...waits) };
    },
    close() {
      clearInterval(filler);
      socket.close();
      for (const { holder, port } of hosts) {
        run(`ip link delete ${port}`);
        holder.kill();
      }
      run('ip link delete hub');
    },
  };
}
