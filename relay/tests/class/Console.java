import java.util.Scanner;

/** It asks for everything, and takes a shot as a row's letter and a column's number. */
public class Console extends Game {
    static final Scanner KEYBOARD = new Scanner(System.in);
    int turn;

    static String ask(String prompt) {
        System.out.print(prompt);
        return KEYBOARD.nextLine();
    }

    @Override
    protected String aim() {
        String cell = ask("Turn " + ++turn + ", your target (as in B7): ");
        return Integer.parseInt(cell.substring(1)) - 1 + "," + (cell.charAt(0) - 'A');
    }

    @Override
    protected boolean again() {
        return ask("That was fun. Another round? ").equals("yes");
    }

    public static void main(String[] args) throws Exception {
        System.out.println("1) Wait for a friend\n2) Call a friend");
        boolean listens = ask("Your choice: ").equals("1");
        String host = listens ? "" : ask("Address: ");
        new Console().run(listens, host, Integer.parseInt(ask("Port: ")));
    }
}
