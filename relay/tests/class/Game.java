import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HashSet;
import java.util.Set;

/** The protocol, for the Java programs beside it. */
public class Game {
    static final Set<String> SHIPS = Set.of("2,2", "3,2", "4,2", "5,2", "7,5", "7,6");
    protected String ownAddress = "0.0.0.0";
    private int cell;

    protected String aim() {
        cell = (cell + 13) % 100;
        return cell % 10 + "," + cell / 10;
    }

    protected boolean again() {
        return true;
    }

    public void run(boolean listens, String host, int port) throws IOException {
        ServerSocket server = listens ? new ServerSocket(port, 5, InetAddress.getByName(ownAddress)) : null;
        do {
            try (Socket peer = listens ? server.accept() : new Socket(host, port)) {
                play(peer, listens);
            }
        } while (again());
    }

    public void run(String[] args) throws IOException {
        run(args[0].equals("listen"), args[1], Integer.parseInt(args[args.length - 1]));
    }

    private void play(Socket peer, boolean listens) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(peer.getInputStream()));
        PrintWriter out = new PrintWriter(peer.getOutputStream(), true);
        if (listens) in.readLine();
        out.println("Sam");
        if (!listens) in.readLine();
        Set<String> afloat = new HashSet<>(SHIPS);
        for (boolean myTurn = !listens; !afloat.isEmpty(); myTurn = !myTurn) {
            if (myTurn) out.println(aim());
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
