// By Zoë, whose editor saved this in Windows-1252.
public class Eclipse {
    public static void main(String[] args) throws Exception {
        new Game().run(args);
    }
}
