import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HashSet;
import java.util.Set;

/** Correct: the true in its PrintWriter flushes each line. */
public class Player {
    static final Set<String> SHIPS = Set.of("0,0", "0,1", "0,2", "0,3", "5,6", "6,6");

    public static void main(String[] args) throws IOException {
        int port = Integer.parseInt(args[args.length - 1]);
        ServerSocket server = args[0].equals("listen") ? new ServerSocket(port) : null;
        while (true) {
            try (Socket peer = server != null ? server.accept() : new Socket(args[1], port)) {
                play(peer, server != null);
            }
        }
    }

    static void play(Socket peer, boolean listens) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(peer.getInputStream()));
        PrintWriter out = new PrintWriter(peer.getOutputStream(), true);
        if (listens) in.readLine();
        out.println("Ben");
        if (!listens) in.readLine();
        Set<String> afloat = new HashSet<>(SHIPS);
        int cell = 0;
        for (boolean myTurn = !listens; !afloat.isEmpty(); myTurn = !myTurn) {
            if (myTurn) {
                out.println(cell % 10 + "," + cell / 10);
                cell = (cell + 37) % 100;
            }
            String line = in.readLine();
            if (line == null || line.equals("-1,-1")) return;
            if (!myTurn) {
                out.println(SHIPS.contains(line) ? 1 : 0);
                afloat.remove(line);
            }
        }
        out.println("-1,-1");
    }
}
