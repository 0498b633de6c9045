/**
 * Runs in the page. Real WebRTC would use the machine's own network, so outside `live/` it is replaced by this, which
 * makes a code and reaches nobody. A test plays the other phone through `window.channel`.
 */
export function replaceWebRtc() {
  const sdp = [
    'a=ice-ufrag:user',
    'a=ice-pwd:passwordpasswordpassword',
    `a=fingerprint:sha-256 ${Array(32).fill('AB').join(':')}`,
    'a=candidate:1 1 udp 1 192.168.1.2 50000 typ host',
  ].join('\r\n');
  window.RTCPeerConnection = class extends EventTarget {
    localDescription = { sdp };
    createDataChannel = () => (window.channel = Object.assign(new EventTarget(), { readyState: 'open', send() {} }));
    setLocalDescription = () => this.dispatchEvent(new Event('icecandidate'));
    setRemoteDescription() {}
    addIceCandidate() {}
    close() {}
  };
}

export const hearFromFriend = (page, message) =>
  page.evaluate((data) => window.channel.dispatchEvent(new MessageEvent('message', { data })), JSON.stringify(message));
