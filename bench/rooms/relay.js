// The baseline: it passes each message on to both players, with no rules, checks or storage.
import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);

server.on('connection', (socket) => {
  socket.once('message', (hello) => {
    const { code } = JSON.parse(hello);
    const room = rooms.get(code) ?? [];
    rooms.set(code, room);
    room.push(socket);
    socket.send(hello, { binary: false });
    socket.on('message', (message) => {
      for (const player of room) player.send(message, { binary: false });
    });
  });
});
