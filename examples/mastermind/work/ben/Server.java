import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Random;

/** One mistake: a colour that is guessed twice can earn two whites from one peg of the secret. */
public class Server {
    static final Random RANDOM = new Random();
    static int record;

    public static void main(String[] args) throws IOException {
        try (ServerSocket server = new ServerSocket(Integer.parseInt(args[0]))) {
            while (true) {
                Socket client = server.accept();
                new Thread(() -> serve(client)).start();
            }
        }
    }

    static void serve(Socket client) {
        try (client) {
            BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream()));
            while (play(in, new PrintWriter(client.getOutputStream(), true))) {
                System.out.println("Another game");
            }
        } catch (IOException error) {
            System.err.println(error);
        }
    }

    /** Returns whether the client wants another game. */
    static boolean play(BufferedReader in, PrintWriter out) throws IOException {
        String secret = "";
        while (secret.length() < 4) secret += 1 + RANDOM.nextInt(6);
        out.println("READY 4 6 8");
        int guesses = 0;
        boolean over = false;
        for (String line; (line = in.readLine()) != null; ) {
            String guess = line.toUpperCase().replaceAll("[ ,]", "");
            if (guess.equals("NEW") || guess.equals("QUIT")) return guess.equals("NEW");
            if (guess.startsWith("NAME")) continue;
            if (over || !guess.matches("[1-6]{4}")) {
                out.println("ERROR Send a guess such as 1122, or NEW.");
                continue;
            }
            int black = 0, white = 0;
            for (int i = 0; i < 4; i++) {
                if (guess.charAt(i) == secret.charAt(i)) black++;
                else if (secret.indexOf(guess.charAt(i)) >= 0) white++;
            }
            out.println(black + " " + white);
            over = ++guesses == 8 || black == 4;
            if (black == 4) won(guesses, out);
            else if (over) out.println("LOST " + secret);
        }
        return false;
    }

    static synchronized void won(int guesses, PrintWriter out) {
        out.println("WON " + guesses);
        if (record == 0 || guesses < record) {
            out.println("RECORD " + guesses + (record == 0 ? "" : " " + record));
            record = guesses;
        }
    }
}
